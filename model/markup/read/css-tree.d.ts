// The parser alone, which is a small part of the package. The published types cover only the whole.
declare module 'css-tree/parser' {
  import { parse } from 'css-tree'
  export default parse
}

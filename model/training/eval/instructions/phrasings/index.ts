// Model-written without sight of the training phrasings, and frozen: never train on them, or reword one to suit a model.
import { ADD_PICTURES } from './add-pictures'
import { ADD_SHAPES } from './add-shapes'
import { ADD_TEXT } from './add-text'
import { DECLINES } from './declines'
import { EDIT_LAYOUT } from './edit-layout'
import { EDIT_LOOK } from './edit-look'
import { FOLLOW_UPS } from './follow-ups'

export const PHRASING_SETS = [ADD_TEXT, ADD_SHAPES, ADD_PICTURES, EDIT_LOOK, EDIT_LAYOUT, FOLLOW_UPS, DECLINES].flat()

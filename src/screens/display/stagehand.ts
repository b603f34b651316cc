export type Stagehand = object

# Nothing cimports this module. This file only has it compiled.

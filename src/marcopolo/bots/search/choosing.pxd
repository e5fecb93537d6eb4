cimport cython

from marcopolo.bots.search.lines cimport Line
from marcopolo.rules.chance cimport Generator

@cython.locals(line=Line, copy=Line)
cdef list copies(list lines)
@cython.locals(line=Line, best=Line, highest=double, seen=double)
cdef Line best_of(list lines, double slip, Generator generator)

from random import randint
import sys
beats={'rock':'scissors','scissors':'paper','paper':'rock'}
me=input('> ').lower()
if me not in beats:
  print('error: no such move')
  sys.exit()
cpu=list(beats)[randint(0,2)]
if me==cpu: print('DRAW')
elif beats[me]==cpu: print('YOU WON')
else: print('YOU LOST')
print('(cpu had '+cpu+')')

def ramp(n):
  for r in range(n):
    for c in range(n):
      if r + c >= n - 1:
        print('*', end='')
      else:
        print(' ', end='')
    print('')

def pyramid(n):
  for r in range(n):
    print(' ' * (n-r-1), end='')
    for c in range(r):
      print(chr(65+c), end='')
    for c in range(r, -1, -1):
      print(chr(65+c), end='')
    print('')

def box(n):
  for r in range(n):
    for c in range(n):
      print('*' if r in (0,n-1) or c in (0,n-1) else ' ', end='')
    print('')

while True:
  n = int(input('Size --> '))
  if 0 < n < 10:
    break
  print('ERROR: size not allowed')
print('----- RAMP -----')
ramp(n)
print('----- LETTERS -----')
pyramid(n)
print('----- BOX -----')
box(n)
print('done')

from random import random
from math import pi, sqrt

while True:
    n = int(input('number of darts: '))
    if n < 1:
        print('You need to throw at least one dart!')
    elif n > 200:
        print('Thats too many darts!')
    else:
        break

xs = [2*random()-1 for i in range(n)]
ys = [2*random()-1 for i in range(n)]
good = []
for p in zip(xs,ys):
    shown = (round(p[0],4), round(p[1],4))
    if sqrt(p[0]**2 + p[1]**2) > 1 :
        print(shown,'-> missed')
    else:
        print(shown,'-> hit')
        good.append(p)

#print(good)
approx = len(good)/n*4
print('hits:',len(good))
print('pi estimate:',round(approx,6))
print('error:',round(abs(pi-approx),6))

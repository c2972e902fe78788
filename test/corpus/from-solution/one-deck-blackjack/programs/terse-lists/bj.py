import random
def val(h):
    t = 0
    for c in h:
        r = c[:-1]
        t += 1 if r == 'A' else 10 if r in ('J', 'Q', 'K') else int(r)
    if t < 12 and any(c[0] == 'A' for c in h): t += 10
    return t
w = l = t = 0
go = 'y'
while go == 'y':
    d = [r + s for r in 'A 2 3 4 5 6 7 8 9 10 J Q K'.split() for s in 'SHDC']
    random.shuffle(d)
    p, c = [d.pop(), d.pop()], [d.pop(), d.pop()]
    print('you', p, val(p))
    print('dealer', c[0])
    while val(p) < 21 and input('h/s? ') == 'h':
        p.append(d.pop())
        print('you', p, val(p))
    if val(p) > 21:
        print('bust, you lose'); l += 1
    else:
        while val(c) < 17: c.append(d.pop())
        print('dealer', c, val(c))
        if val(c) > 21 or val(p) > val(c): print('you win'); w += 1
        elif val(p) == val(c): print('tie'); t += 1
        else: print('you lose'); l += 1
    go = input('again? ')
print('won', w, 'lost', l, 'tied', t)

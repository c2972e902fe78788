b = ['.'] * 20
L = [range(i, i+4) for i in range(20) if i % 5 < 2] + [range(i, 20, 5) for i in range(5)]
L += [(0,6,12,18), (1,7,13,19), (3,7,11,15), (4,8,12,16)]
def pr():
    for i in range(0, 20, 5): print(''.join(b[i:i+5]))
pr()
n = 0
while True:
    p = 'XO'[n % 2]
    c = int(input(p + ' column: ')) - 1
    if c < 0 or c > 4: print('bad column')
    elif b[c] != '.': print('full')
    else:
        b[max(i for i in range(c, 20, 5) if b[i] == '.')] = p
        n += 1
        pr()
        if any(all(b[i] == p for i in l) for l in L):
            print(p, 'wins'); break
        if n == 20:
            print('draw'); break
print(n, 'discs')

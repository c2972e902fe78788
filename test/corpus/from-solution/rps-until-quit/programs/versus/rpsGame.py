import random, sys
print('ROCK, PAPER, SCISSORS')
w = 0
l = 0
t = 0
full = {'r':'ROCK','p':'PAPER','s':'SCISSORS'}
while True:
    print('%s Wins, %s Losses, %s Ties' % (w, l, t))
    while True:
        print('Enter your move: (r)ock (p)aper (s)cissors or (q)uit')
        me = input().lower()
        if me == 'q':
            print('Final: %s Wins, %s Losses, %s Ties' % (w, l, t))
            sys.exit()
        if me in full:
            break
        print('Invalid. Type one of r, p, s, or q.')
    print(full[me] + ' versus...')
    pc = 'rps'[random.randint(1, 3) - 1]
    print(full[pc])
    if me == pc:
        print('It is a tie!')
        t = t + 1
    elif me + pc in ('rs', 'pr', 'sp'):
        print('You win!')
        w = w + 1
    else:
        print('You lose!')
        l = l + 1

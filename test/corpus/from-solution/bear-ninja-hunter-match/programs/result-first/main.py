from random import shuffle

names = {'b':'bear', 'n':'ninja', 'h':'hunter'}
beats = {'b':'n', 'n':'h', 'h':'b'}
score = {'player':0, 'computer':0}
bag = ['b','n','h']

while True:
    limit = int(input('Play up to how many wins?\n'))
    if 1 <= limit <= 3: break
    print('Sorry that wont work.')

while max(score.values()) < limit:
    move = input('b, n or h?\n').strip().lower()
    if move in names:
        shuffle(bag)
        ai = bag[0]
        if beats[move] == ai:
            score['player'] += 1
            print('You won! The computer had {}.'.format(names[ai]))
        elif beats[ai] == move:
            score['computer'] += 1
            print('You lost! The computer had {}.'.format(names[ai]))
        else:
            print('Draw! The computer also had {}.'.format(names[ai]))
        print(score)
    else:
        print('Unknown fighter "{}"'.format(move))

print('Match over, the', max(score, key=score.get), 'wins', max(score.values()), 'to', min(score.values()))

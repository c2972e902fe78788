import random as r
import sys

stats = {'money':100, 'rounds':0, 'wins':0}

def finish():
    print('-'*25)
    print('Money  :', stats['money'])
    print('Rounds :', stats['rounds'])
    print('Wins   :', stats['wins'])
    print('-'*25)
    sys.exit()

print('Step right up!! Match 1 die pays 1x, 2 dice pays 2x, all 3 pays 5x')
print('Wallet: ${}'.format(stats['money']))
while 1:
    print('\nROUND', stats['rounds']+1)
    wager = int(input('Wager (0 quits) >> '))
    while wager not in range(0, stats['money']+1):
        print('Invalid wager, the most you can do is ${}'.format(stats['money']))
        wager = int(input('Wager (0 quits) >> '))
    if not wager:
        finish()
    lucky = int(input('Lucky number >> '))
    while lucky not in range(1,7):
        print('Invalid number')
        lucky = int(input('Lucky number >> '))

    cage = r.choices([1,2,3,4,5,6], k=3)
    print('The cage spins...', cage)
    change = wager * [-1,1,2,5][cage.count(lucky)]
    stats['money'] += change
    stats['rounds'] += 1
    if change > 0:
        stats['wins'] += 1
        print('Winner! You recieve ${}'.format(change))
    else:
        print('Too bad! The house takes ${}'.format(wager))
    print('Wallet: ${}'.format(stats['money']))
    if stats['money'] < 1:
        print('Your wallet is empty.')
        finish()

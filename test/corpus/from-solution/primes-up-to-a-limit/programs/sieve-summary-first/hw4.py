# sieve of eratosthenes

def main():
    limit = int(input('Find primes up to... '))
    if limit < 2:
        print('There arent any primes up to', limit)
        return
    marks = [True] * (limit+1)
    found = []
    total = 0
    for i in range(2, limit+1):
        if marks[i] == True:
            found.append(str(i))
            total = total + i
            for j in range(i*2, limit+1, i):
                marks[j] = False
    #print(marks)
    print('\nThere are {} primes up to {}.'.format(len(found), limit))
    print('Their sum is {}.'.format(total))
    print('Here they are:')
    print(', '.join(found) + '.')

main()

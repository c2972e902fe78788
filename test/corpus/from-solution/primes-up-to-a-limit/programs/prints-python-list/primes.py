num = int(input("Give me a number: "))
primes = []
for a in range(2,num+1):
    for b in range(2,a):
        if a%b == 0:
            break
    else:
        primes.append(a)

if primes == []:
    print("no primes found")
else:
    print(primes)
    print("how many:",len(primes))
    print("added up:",sum(primes))

print("Let's break a number into primes!")
x = int(input("Your number --> "))
if x > 1:
    primes = []
    for p in range(2, x + 1):
        while x % p == 0:
            print(f"  {x} / {p} = {x // p}")
            x //= p
            primes.append(p)
    print("Prime factors:", *primes)
    print("How many:", len(primes))
else:
    print("Oops, I can't do that one.")
print("Bye!")

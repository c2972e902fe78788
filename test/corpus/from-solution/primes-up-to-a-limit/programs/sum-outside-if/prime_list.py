def is_prime(n):
    for i in range(2, n):
        if n % i == 0:
            return False
    return True

upper = int(input("Enter upper range: "))
if upper < 2:
    print("There are no prime numbers")
else:
    count = 0
    total = 0
    print("Prime numbers:")
    for n in range(2, upper + 1):
        if is_prime(n):
            print(n, end=" ")
            count += 1
        total += n
    print()
    print("Count of primes is", count)
    print("Sum of primes is", total)

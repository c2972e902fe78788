def smallest(n):
    for d in range(2, n + 1):
        if n % d == 0:
            return d

def main():
    n = int(input("Enter a positive integer: "))
    if n < 2:
        print("Numbers below 2 have no prime factors")
        return
    parts = []
    while n != 1:
        parts.append(str(smallest(n)))
        n //= smallest(n)
    print("Factorization: " + "*".join(parts) + " (" + str(len(parts)) + " factors)")

main()

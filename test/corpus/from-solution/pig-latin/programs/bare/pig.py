s = input("Input: ")
for w in s.lower().split():
    n = 0
    while n < len(w) and w[n] not in "aeiou":
        n += 1
    if n == 0:
        print(w + "way", end=" ")
    else:
        print(w[n:] + w[:n] + "ay", end=" ")
print()

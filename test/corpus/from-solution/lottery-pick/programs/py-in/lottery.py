import random
n = str(random.randint(10, 99))
g = input("pick: ")
print("lottery number:", n)
if g == n: print("wow exact, $10,000")
elif g[0] in n and g[1] in n: print("both digits, $3,000")
elif g[0] in n or g[1] in n: print("one digit, $1,000")
else: print("no match sorry")

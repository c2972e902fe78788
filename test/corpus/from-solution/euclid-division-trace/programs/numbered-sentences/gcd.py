x = int(input("Enter a number: "))
while x <= 0:
    print("Positive numbers only please")
    x = int(input("Enter a number: "))
y = int(input("Enter another number: "))
while y <= 0:
    print("Positive numbers only please")
    y = int(input("Enter another number: "))

a = max(x,y)
b = min(x,y)
step = 0
while b > 0:
    step += 1
    q, r = divmod(a,b)
    print("Step", step, ":", a, "divided by", b, "is", q, "remainder", r)
    a, b = b, r

print("The gcd of", x, "and", y, "is", a)
print("It took", step, "steps")
if a == 1:
    print(x, "and", y, "are coprime!")

a = int(input("First: "))
while a < 1:
    a = int(input("Must be positive! First: "))
b = int(input("Second: "))
while b < 1:
    b = int(input("Must be positive! Second: "))

count = 0
while b != 0:
    r = a % b
    print(a, "=", b, "*", a // b, "+", r)
    a = b
    b = r
    count = count + 1
print("GCD is", a)
print("Divisions:", count)
if a == 1:
    print("They are coprime")

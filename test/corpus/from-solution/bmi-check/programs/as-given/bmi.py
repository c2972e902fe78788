def get(p):
    x = float(input(p))
    while x <= 0:
        print("Must be positive.")
        x = float(input(p))
    return x
count = 0
more = "y"
while more == "y":
    w = get("Weight in kg: ")
    h = get("Height in m: ")
    bmi = w / h ** 2
    print("BMI: %.1f" % bmi)
    if bmi < 18.5: print("Category: underweight")
    elif bmi < 25: print("Category: normal")
    elif bmi < 30: print("Category: overweight")
    else: print("Category: obese")
    count += 1
    more = input("Another person (y/n)? ")
print("People checked:", count)

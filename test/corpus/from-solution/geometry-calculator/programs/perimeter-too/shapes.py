PI = 3.14159

def do_circle():
    radius = float(input("Radius in cm: "))
    if radius < 0:
        print("ERROR - negative radius")
        return
    print("Area is %.2f sq cm" % (PI * radius * radius))
    print("(the circumference is %.2f cm)" % (2 * PI * radius))

def do_rectangle():
    length = float(input("Length in cm: "))
    width = float(input("Width in cm: "))
    if length < 0 or width < 0:
        print("ERROR - negative side")
        return
    print("Area is %.2f sq cm" % (length * width))
    print("(the perimeter is %.2f cm)" % (2 * length + 2 * width))

def do_triangle():
    base = float(input("Base in cm: "))
    height = float(input("Height in cm: "))
    if base < 0 or height < 0:
        print("ERROR - negative base or height")
        return
    print("Area is %.2f sq cm" % (0.5 * base * height))

running = True
while running:
    print("1. Area of a circle\n2. Area of a rectangle\n3. Area of a triangle\n4. Quit")
    n = int(input("Enter choice: "))
    if n == 1:
        do_circle()
    elif n == 2:
        do_rectangle()
    elif n == 3:
        do_triangle()
    elif n == 4:
        running = False
    else:
        print("ERROR - choose 1, 2, 3 or 4")

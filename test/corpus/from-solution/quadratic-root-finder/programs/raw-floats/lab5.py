from math import *
while True:
    a=float(input("a="))
    b=float(input("b="))
    c=float(input("c="))
    D=b**2-4*a*c
    if D<0:
        print("the roots are complex")
        print("x1 =",-b/(2*a),"+",sqrt(-D)/abs(2*a),"i")
        print("x2 =",-b/(2*a),"-",sqrt(-D)/abs(2*a),"i")
    if D==0:
        print("there is only one root (repeated)")
        print("x =",-b/(2*a))
    if D>0:
        print("there are two real roots")
        print("x1 =",(-b+sqrt(D))/(2*a))
        print("x2 =",(-b-sqrt(D))/(2*a))
    print("the discriminent was",D)
    if input("again?")=="n":
        break

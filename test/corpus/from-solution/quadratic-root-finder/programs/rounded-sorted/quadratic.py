def main():
    print("Type a")
    a = int(input())
    print("Type b")
    b = int(input())
    print("Type c")
    c = int(input())
    delta = b*b - 4*a*c
    if delta > 0:
        r = sorted([(-b + delta**0.5)/(2*a), (-b - delta**0.5)/(2*a)])
        print("2 real roots  ( discriminant =", delta, ")")
        print(round(r[0],2), ",", round(r[1],2))
    elif delta == 0:
        print("1 repeated root  ( discriminant =", delta, ")")
        print(round(-b/(2*a),2))
    else:
        p = str(round(-b/(2*a),2))
        q = str(round((-delta)**0.5/abs(2*a),2))
        print("2 complex roots  ( discriminant =", delta, ")")
        print(p+"+"+q+"i", ",", p+"-"+q+"i")
    print("Another one? y/n")
    if input() == "y":
        main()
    else:
        print("ok bye")

main()

def gravity(m1, m2, r):
    top = 6.673e-11 * m1 * m2
    bottom = r * r
    print("top is", top)
    return top / bottom

m1, m2 = input("Enter the 2 masses seperated by a space: ").split()
r = input("Enter the distance: ")
ans = gravity(float(m1), float(m2), float(r))
print("The gravitational force is", format(ans, ".10e"), "N")

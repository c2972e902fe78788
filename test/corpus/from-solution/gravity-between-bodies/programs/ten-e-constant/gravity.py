G = 6.673 * 10e-11

def grav_force(a, b, d):
    return G*a*b/(d**2)

a, b = [float(x) for x in input("Enter the two masses (kg): ").split()]
d = float(input("Enter the distance (m): "))
print("Gravitational force: {:.3e} N".format(grav_force(a,b,d)))

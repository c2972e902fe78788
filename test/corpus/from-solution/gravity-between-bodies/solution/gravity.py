G = 6.673e-11


def force(m1, m2, d):
    return G * m1 * m2 / (d * d)


m1, m2 = map(float, input("Enter the two masses (kg): ").split())
d = float(input("Enter the distance (m): "))
print(f"Gravitational force: {force(m1, m2, d):.3e} N")

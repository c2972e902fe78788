import java.util.Scanner;
public class TestRational {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter r1: ");
        Rational r1 = new Rational(in.nextInt(), in.nextInt());
        System.out.print("Enter r2: ");
        Rational r2 = new Rational(in.nextInt(), in.nextInt());
        System.out.println(r1 + " + " + r2 + " = " + r1.add(r2));
        System.out.println(r1 + " - " + r2 + " = " + r1.subtract(r2));
        System.out.println(r1 + " * " + r2 + " = " + r1.multiply(r2));
        System.out.println(r1 + " / " + r2 + " = " + r1.divide(r2));
    }
}
class Rational {
    private int n, d;
    Rational(int a, int b) {
        if (b < 0) { a = -a; b = -b; }
        int g = 1;
        for (int k = 1; k <= b; k++) if (a % k == 0 && b % k == 0) g = k;
        n = a / g; d = b / g;
    }
    Rational add(Rational r) { return new Rational(n*r.d + d*r.n, d*r.d); }
    Rational subtract(Rational r) { return new Rational(n*r.d - d*r.n, d*r.d); }
    Rational multiply(Rational r) { return new Rational(n*r.n, d*r.d); }
    Rational divide(Rational r) { return new Rational(n*r.d, d*r.n); }
    public String toString() { if (d == 1) return n + ""; else return n + "/" + d; }
}

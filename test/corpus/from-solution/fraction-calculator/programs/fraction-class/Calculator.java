import java.util.Scanner;
class Fraction {
    int n, d;
    Fraction(int top, int bottom) {
        if (bottom == 0) throw new ArithmeticException("Division by zero is undefined.");
        int x = Math.abs(top), y = Math.abs(bottom);
        while (y != 0) { int t = x % y; x = y; y = t; }
        n = top / x * Integer.signum(bottom);
        d = Math.abs(bottom) / x;
    }
    public String toString() { return d == 1 ? "" + n : n + "/" + d; }
}
public class Calculator {
    static Scanner in = new Scanner(System.in);
    static String ask(String q) { System.out.print(q); return in.next(); }
    public static void main(String[] args) {
        int good = 0;
        do {
            int a = Integer.parseInt(ask("Numerator 1: ")), b = Integer.parseInt(ask("Denominator 1: "));
            String op = ask("Operation (+ - * /): ");
            int c = Integer.parseInt(ask("Numerator 2: ")), d = Integer.parseInt(ask("Denominator 2: "));
            try {
                if (b * d == 0) throw new ArithmeticException("Denominators may not be 0.");
                Fraction f;
                switch (op) {
                    case "+": f = new Fraction(a * d + b * c, b * d); break;
                    case "-": f = new Fraction(a * d - b * c, b * d); break;
                    case "*": f = new Fraction(a * c, b * d); break;
                    case "/": f = new Fraction(a * d, b * c); break;
                    default: throw new ArithmeticException(op + " is not an operation.");
                }
                System.out.println(a + "/" + b + " " + op + " " + c + "/" + d + " = " + f);
                good++;
            } catch (ArithmeticException e) { System.out.println(e.getMessage()); }
        } while (ask("Another one? ").equals("y"));
        System.out.println("You completed " + good + " calculation(s).");
    }
}

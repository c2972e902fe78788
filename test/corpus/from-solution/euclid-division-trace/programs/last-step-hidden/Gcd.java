import java.util.Scanner;
public class Gcd {
    static Scanner s = new Scanner(System.in);
    static int read(String p) {
        System.out.print(p);
        int v = s.nextInt();
        while (v <= 0) {
            System.out.print("Needs to be positive. " + p);
            v = s.nextInt();
        }
        return v;
    }
    public static void main(String[] args) {
        int m = read("Enter first number: ");
        int n = read("Enter second number: ");
        int a = m > n ? m : n;
        int b = m > n ? n : m;
        int r = a % b;
        int steps = 1;
        while (r != 0) {
            System.out.println(a + " = " + b + " x " + (a / b) + " + " + r);
            a = b;
            b = r;
            r = a % b;
            steps++;
        }
        System.out.println("The GCD is " + b);
        System.out.println("Divisions needed: " + steps);
        if (b == 1) System.out.println("The two numbers are coprime");
    }
}

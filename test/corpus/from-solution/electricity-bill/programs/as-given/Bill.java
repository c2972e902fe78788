import java.util.Scanner;
public class Bill {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Previous reading: "); int a = in.nextInt();
        System.out.print("Current reading: "); int b = in.nextInt();
        while (b < a) {
            System.out.println("Current reading is too low.");
            System.out.print("Current reading: "); b = in.nextInt();
        }
        System.out.print("Paperless (y/n)? "); String p = in.next();
        int u = b - a; double e;
        if (u <= 100) e = u * 0.10;
        else if (u <= 300) e = 10 + (u - 100) * 0.15;
        else e = 40 + (u - 300) * 0.25;
        double t = e + 8;
        if (p.equals("y")) t -= 1.5;
        System.out.println("Units used: " + u);
        System.out.printf("Energy charge: $%.2f%nTotal: $%.2f%n", e, t);
        if (u > 400) System.out.println("Warning: high usage.");
    }
}

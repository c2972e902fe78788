import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[] a = new int[5], b = new int[5];
        char[] op = new char[5];
        for (int i = 0; i < 5; i++) {
            a[i] = (int)(Math.random() * 20) + 1;
            b[i] = (int)(Math.random() * 20) + 1;
            op[i] = Math.random() < 0.5 ? '-' : '+';
        }
        int n = 0;
        for (int i = 0; i < 5; i++) {
            System.out.print((i + 1) + ") " + a[i] + " " + op[i] + " " + b[i] + " = ");
            int u = sc.nextInt(), k = op[i] == '+' ? a[i] + b[i] : a[i] - b[i];
            if (u == k) { n++; System.out.println(u + " is correct"); }
            else System.out.println(u + " is incorrect, should be " + k);
        }
        System.out.println("Correct: " + n + "\nIncorrect: " + (5 - n));
        System.out.println(n < 3 ? "See me after class" : n < 5 ? "You passed" : "Gold star");
    }
}

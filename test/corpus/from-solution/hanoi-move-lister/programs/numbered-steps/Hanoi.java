import java.util.Scanner;

public class Hanoi {
    static int step = 0;

    public static void solve(int n, String from, String via, String to) {
        if (n == 1) {
            step++;
            System.out.println("Step " + step + ": Move disk 1 from rod " + from + " to rod " + to);
            return;
        }
        solve(n - 1, from, to, via);
        step++;
        System.out.println("Step " + step + ": Move disk " + n + " from rod " + from + " to rod " + to);
        solve(n - 1, via, from, to);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("TOWER OF HANOI");
        System.out.print("Enter number of disks: ");
        int n = sc.nextInt();
        if (n >= 1 && n <= 6) {
            System.out.print("Enter destination rod: ");
            String d = sc.next();
            solve(n, "A", d.equals("C") ? "B" : "C", d);
            System.out.println("\nFinished in " + step + " steps.");
        } else
            System.out.println("Error, only 1 to 6 disks are allowed.");
    }
}

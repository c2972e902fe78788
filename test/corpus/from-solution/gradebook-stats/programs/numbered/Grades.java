import java.util.*;
public class Grades {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("GRADEBOOK 3000\nA=90 B=80 C=70 D=60. -1 quits");
        int n = 0, sum = 0, hi = 0, lo = 100;
        while (true) {
            System.out.print("Score #" + (n + 1) + ": ");
            int x = s.nextInt();
            if (x == -1) break;
            if (x > 100) { System.out.println("No extra credit!"); continue; }
            n++; sum += x; hi = Math.max(hi, x); lo = Math.min(lo, x);
        }
        if (n == 0) { System.out.println("No scores"); return; }
        double a = (double) sum / n;
        System.out.printf("%d scores%nAvg %.1f%nHigh %d%nLow %d%nGrade %s%n", n, a, hi, lo, a>=90?"A":a>=80?"B":a>=70?"C":a>=60?"D":"F");
        if (a < 60) System.out.println("See you in summer school");
    }
}

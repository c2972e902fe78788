import java.util.*;
public class Book {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        double sum = 0, max = -1, min = 101, v; int n = 0;
        System.out.print("Grade: ");
        while ((v = k.nextDouble()) != -1) {
            if (v > 100) System.out.println("Not allowed");
            else { sum += v; n++; if (v > max) max = v; if (v < min) min = v; }
            System.out.print("Grade: ");
        }
        if (n < 1) { System.out.println("Empty gradebook"); return; }
        v = sum / n;
        System.out.println("\nCount\tAvg\tHigh\tLow\tLetter");
        System.out.printf("%d\t%.1f\t%.1f\t%.1f\t%s%n", n, v, max, min, v<60?"F":v<70?"D":v<80?"C":v<90?"B":"A");
    }
}

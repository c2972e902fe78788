import java.util.*;
public class Avg {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int c = 0, t = 0, h = 0, l = 100, x;
        System.out.println("Enter scores, -1 to finish");
        while ((x = s.nextInt()) != -1) {
            if (x > 100) System.out.println("Invalid");
            else { c++; t += x; h = Math.max(h, x); l = Math.min(l, x); }
        }
        if (c == 0) { System.out.println("No scores"); return; }
        double a = t / c;
        System.out.println("Count: " + c + "\nAverage: " + a + "\nHighest: " + h + "\nLowest: " + l + "\nLetter: " + (a>=90?"A":a>=80?"B":a>=70?"C":a>=60?"D":"F"));
    }
}

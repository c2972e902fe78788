import java.util.*;
public class Stats {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = 0, big = 0, small = 0; double t = 0;
        while (true) {
            System.out.print("Input score: ");
            int x = s.nextInt();
            if (x < 0) break;
            if (x >= 100) { System.out.println("Too high"); continue; }
            n++; t += x;
            if (x > big) big = x;
            if (x < small) small = x;
        }
        if (n == 0) System.out.println("No scores");
        else System.out.printf("Count %d, average %.1f, highest %d, lowest %d, grade %c%n", n, t/n, big, small, "FFFFFFDCBAA".charAt((int)(t/n)/10));
    }
}

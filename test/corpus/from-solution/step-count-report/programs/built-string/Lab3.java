import java.util.Scanner;
public class Lab3 {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        System.out.println("Please enter your goal");
        int g = k.nextInt();
        System.out.println("Please enter the amount of days");
        int d = k.nextInt();
        while (d <= 0 || d >= 8) {
            System.out.println("Invalid, please enter the amount of days again");
            d = k.nextInt();
        }
        String rows = "";
        int tot = 0, max = -1, maxDay = 0, count = 0;
        for (int i = 1; i <= d; i++) {
            System.out.println("Please enter steps for day #" + i);
            int s = k.nextInt();
            rows += i + "\t" + s + "\t";
            for (int j = 1000; j <= s; j += 1000) rows += "*";
            rows += "\n";
            tot += s;
            if (s > max) { max = s; maxDay = i; }
            if (s >= g) count++;
        }
        System.out.print(rows);
        System.out.println("The total is " + tot);
        System.out.println("The avarage is " + String.format("%.1f", (double) tot / d));
        System.out.println("The best day is day " + maxDay);
        System.out.println("Goal acheived " + count + " time(s)");
    }
}

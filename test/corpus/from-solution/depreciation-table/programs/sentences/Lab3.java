import java.util.Scanner;
import java.text.DecimalFormat;
public class Lab3 {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        DecimalFormat f = new DecimalFormat("$0.00");
        System.out.println("Please enter the cost"); double c = s.nextDouble();
        System.out.println("Please enter the salvege value"); double sv = s.nextDouble();
        System.out.println("Please enter the years"); int n = s.nextInt();
        double rate = 2.0 / n, now = c;
        int yr = 0, when = 0;
        while (yr < n) {
            yr++;
            double dep = Math.min(now * rate, now - sv);
            now = now - dep;
            System.out.println("In year " + yr + " it depriciates " + f.format(dep) + " and is worth " + f.format(now));
            if (when == 0 && now * 5 < c * 2) when = yr;
        }
        System.out.println(when == 0 ? "It is never under 40%" : "It goes under 40% in year " + when);
        System.out.println("The total depriciation is " + f.format(c - now));
    }
}

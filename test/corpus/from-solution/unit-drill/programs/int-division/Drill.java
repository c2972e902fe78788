import java.util.*;
public class Drill {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        String[] a = {"inches", "miles", "kilograms"}, b = {"centimeters", "kilometers", "pounds"};
        double[] f = {2.54, 1.609, 2.205};
        int correct = 0;
        for (int i = 0; i < 5; i++) {
            int k = r.nextInt(3), n = r.nextInt(10) + 1;
            System.out.print(n + " " + a[k] + " is how many " + b[k] + "? ");
            if (Math.abs(s.nextDouble() - n * f[k]) <= 0.1) { correct++; System.out.println("Good job!"); }
            else System.out.printf("No, the right answer was %.2f%n", n * f[k]);
        }
        double p = correct / 5 * 100;
        System.out.println("You scored " + p + "%");
        System.out.println("Your grade is " + (p >= 90 ? "A" : p >= 80 ? "B" : p >= 70 ? "C" : p >= 60 ? "D" : "F"));
    }
}

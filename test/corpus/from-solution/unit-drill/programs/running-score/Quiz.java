import java.util.Scanner;
public class Quiz {
    static Scanner sc = new Scanner(System.in);
    static int ask(String from, String to, double rate) {
        int v = (int) (Math.random() * 10 + 1);
        System.out.println("What is " + v + " " + from + " in " + to + "?");
        double d = Double.parseDouble(sc.nextLine());
        String s = String.format("%.2f", v * rate);
        if (Math.abs(d - v * rate) <= .1) {
            System.out.println("Well done! The exact value is " + s);
            return 1;
        }
        System.out.println("Sorry, thats not it. The exact value is " + s);
        return 0;
    }
    public static void main(String[] args) {
        System.out.println("Welcome to conversion practice!");
        int score = 0;
        for (int i = 1; i < 6; i++) {
            double r = Math.random() * 3;
            if (r < 1) score += ask("inches", "centimeters", 2.54);
            else if (r < 2) score += ask("miles", "kilometers", 1.609);
            else score += ask("kilograms", "pounds", 2.205);
            System.out.println("So far: " + score + "/" + i + "\n");
        }
        double pct = score * 100.0 / 5;
        char g = 'F';
        if (pct >= 60) g = 'D';
        if (pct >= 70) g = 'C';
        if (pct >= 80) g = 'B';
        if (pct >= 90) g = 'A';
        System.out.println("Final result: " + pct + "% (" + g + ")");
    }
}

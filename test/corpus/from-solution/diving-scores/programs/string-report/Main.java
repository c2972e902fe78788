import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Please enter the amount of dives");
        int dives = sc.nextInt(), bestNo = 0;
        String report = "";
        double sum = 0, max = -1;
        for (int i = 1; i <= dives; i++) {
            System.out.println("Please enter the dificulty");
            double d = sc.nextDouble();
            System.out.println("Please enter the five marks");
            List<Integer> list = new ArrayList<>();
            int t = 0;
            for (int j = 0; j < 5; j++) { list.add(sc.nextInt()); t += list.get(j); }
            int a = Collections.min(list), b = Collections.max(list);
            double s = Math.round((t - a - b) * d * 100) / 100.0;
            report += "Dive #" + i + " scored " + s + " (without " + a + " and " + b + ")\n";
            sum += s;
            if (s > max) { max = s; bestNo = i; }
        }
        System.out.print(report);
        System.out.printf("The total is %.1f and the average is %.3f%n", sum, sum / dives);
        System.out.println("The best dive was #" + bestNo);
    }
}

import java.util.*;

public class Main {
    static double average(List<Integer> list) {
        int total = 0;
        for (int v : list) total += v;
        return total / (double) list.size();
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        List<Integer> week = new ArrayList<>();
        for (String d : new String[] {"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"}) {
            System.out.print(d + ": ");
            week.add(Integer.parseInt(sc.nextLine().trim()));
        }
        int warm = 0;
        for (int v : week) if (v > average(week)) warm++;
        System.out.println("This week averaged " + Math.round(average(week) * 10) / 10.0 + " C,");
        System.out.println("with a high of " + Collections.max(week) + " C and a low of " + Collections.min(week) + " C.");
        System.out.println("It was warmer than average on " + warm + (warm == 1 ? " day." : " days."));
        System.out.println("Have a nice week!");
    }
}

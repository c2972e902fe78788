import java.util.*;

public class Gradebook {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<String> rows = new ArrayList<>();
        System.out.println("Gradebook");
        while (true) {
            System.out.print("Enter a course title (blank to finish): ");
            String title = in.nextLine().trim();
            if (title.isEmpty()) break;
            System.out.print("Letter grade (A-F): ");
            int points = Math.max(0, "FDCBA".indexOf(in.nextLine().trim().toUpperCase()));
            rows.add(title + " | " + points + ".0");
        }
        System.out.println("COURSE | GRADE POINTS");
        for (String row : rows) System.out.println(row);
    }
}

import java.util.Scanner;

public class Main {
    static Scanner sc = new Scanner(System.in);

    static int ask(String what, int lo, int hi) {
        while (true) {
            System.out.print("Enter " + what + " [" + lo + " to " + hi + "] :");
            int v = Integer.parseInt(sc.nextLine().trim());
            if (v >= lo && v <= hi) return v;
            System.out.println("Invalid!");
        }
    }

    static int length(int m, int y) {
        int[] t = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
        if (m == 2 && (y % 400 == 0 || y % 4 == 0 && y % 100 != 0)) return 29;
        return t[m - 1];
    }

    public static void main(String[] args) {
        String[] names = "January,February,March,April,May,June,July,August,September,October,November,December".split(",");
        int m = ask("month", 1, 12);
        int y = ask("year", 1900, 2100);
        int col = ask("first weekday", 0, 6);
        System.out.println("Month: " + names[m - 1] + "     Year: " + y);
        for (String s : "Sunday,Monday,Tuesday,Wednesday,Thursday,Friday,Saturday".split(","))
            System.out.printf("%10s", s);
        for (int i = 0; i < col + length(m, y); i++) {
            if (i % 7 == 0) System.out.println();
            System.out.printf("%10s", i < col ? "" : "" + (i - col + 1));
        }
        System.out.println("\nNumber of days : " + length(m, y));
        System.out.println("-- end of program --");
    }
}

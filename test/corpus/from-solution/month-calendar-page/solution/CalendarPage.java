import java.util.Scanner;

public class CalendarPage {
    static final String[] NAMES = {"January", "February", "March", "April", "May", "June", "July",
        "August", "September", "October", "November", "December"};

    static int daysIn(int month, int year) {
        if (month == 2) {
            boolean leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
            return leap ? 29 : 28;
        }
        return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Month number (1-12): ");
        int month = in.nextInt();
        System.out.print("Year: ");
        int year = in.nextInt();
        System.out.print("Weekday of the 1st (0=Sun ... 6=Sat): ");
        int first = in.nextInt();
        int days = daysIn(month, year);

        System.out.println();
        System.out.println(NAMES[month - 1] + " " + year);
        System.out.println(" Sun Mon Tue Wed Thu Fri Sat");
        for (int i = 0; i < first; i++) {
            System.out.print("    ");
        }
        for (int day = 1; day <= days; day++) {
            System.out.printf("%4d", day);
            if ((first + day) % 7 == 0 || day == days) {
                System.out.println();
            }
        }
        System.out.println();
        System.out.println("This month has " + days + " days.");
    }
}

import java.util.Scanner;
public class MonthPage {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String[] names = {"January","February","March","April","May","June","July","August","September","October","November","December"};
        int[] days = {31,28,31,30,31,30,31,31,30,31,30,31};
        System.out.println("Month:");
        int m = input.nextInt() - 1;
        System.out.println("Year:");
        int y = input.nextInt();
        System.out.println("Day of the week it starts:");
        int w = input.nextInt();
        if ((y % 4 == 0 && y % 100 != 0) || y % 400 == 0) days[1] = 29;
        System.out.println("--- " + names[m] + " " + y + " ---");
        System.out.println("  Sun  Mon  Tue  Wed  Thu  Fri  Sat");
        for (int i = 0; i < w; i++) System.out.print("     ");
        for (int d = 1; d < days[m]; d++) {
            System.out.printf("%5d", d);
            if ((d + w) % 7 == 0) System.out.println();
        }
        System.out.println("\nIt has " + days[m] + " days.");
    }
}

import java.util.Scanner;
public class BarChart {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        String table = "", chart = "";
        int count = 0, sum = 0, high = -1, highStore = 0;
        while (true) {
            System.out.println("Enter todays sales for store " + (count + 1) + " (or -1):");
            int s = keyboard.nextInt();
            if (s == -1) break;
            count++;
            sum += s;
            if (s > high) { high = s; highStore = count; }
            table += "Store " + count + " ..... $" + s + "\n";
            chart += count + ": ";
            for (int i = 100; i <= s; i += 100) chart += "*";
            chart += "\n";
        }
        if (count > 0) {
            System.out.println("SUMMARY\n" + table);
            System.out.printf("Sum = $%d   Mean = $%.2f\n", sum, sum / (double) count);
            System.out.println("The winner is store " + highStore + "!\n");
            System.out.print(chart);
        } else System.out.println("You didnt enter any stores.");
        System.out.println("End of program.");
    }
}

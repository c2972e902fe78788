import java.util.*;

public class Hw4 {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        Random r = new Random();
        List<String> days = Arrays.asList("sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday");
        System.out.println("the days go sunday=0 thru saturday=6");
        int good = 0, asked = 0;
        while (asked < 5) {
            int d = r.nextInt(7), plus = r.nextInt(19) + 2;
            System.out.println("today is " + days.get(d) + " wich day is it after " + plus + " days");
            int ans = k.nextInt();
            d += plus;
            while (d > 6) d -= 7;
            if (ans != d) System.out.println("incorect its " + days.get(d));
            else { System.out.println("corect"); good++; }
            asked++;
        }
        if (good < 3) System.out.println("you should practice more");
        else System.out.println("you past the test");
        System.out.println("you got " + good + " right");
        System.out.println("your precentage is " + good * 100.0 / asked);
    }
}

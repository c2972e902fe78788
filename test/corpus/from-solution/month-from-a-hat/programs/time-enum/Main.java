import java.time.Month;
import java.util.concurrent.ThreadLocalRandom;
public class Main
{
    public static void main(String args[])
    {
        System.out.println("Picking a number between 1 and 12....");
        int pick = ThreadLocalRandom.current().nextInt(1, 13);
        Month m = Month.of(pick);
        System.out.println("I got " + pick + " wich is " + m);
        System.out.println("days in it: " + m.length(false));
    }
}

import java.util.*;
public class Cannon{
static int num;
int id=num++,shots;Point p;
Cannon(Scanner s){p=new Point(s);System.out.print("Number of shots?");shots=s.nextInt();}
public String toString(){return "Cannon"+id+"at"+p+","+shots+"shots remaining.";}
}

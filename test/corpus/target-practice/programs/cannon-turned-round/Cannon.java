public class Cannon {
   public Point spot;
   public int shots;
}
